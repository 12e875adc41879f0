// Starts a page's players. book.py adds the line that calls this with the player's module.

function start({ mount }) {
  for (const place of document.querySelectorAll(".player")) {
    const animation = JSON.parse(place.querySelector("script").textContent);
    mount(place).load(animation, Number(place.dataset.step));
  }
  const sections = document.querySelector("header details");
  sections?.querySelector("nav").addEventListener("click", () => sections.removeAttribute("open"));
}
