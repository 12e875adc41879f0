// Two buttons that carry a file between the reader's computer and the kernel.

function button(label, action) {
  const made = document.createElement("button");
  made.className = "jupyter-button";
  made.style.margin = "2px 8px 2px 2px";
  made.textContent = label;
  made.addEventListener("click", action);
  return made;
}

/** A message past the server's limit would cut the connection, so such a file is only named. */
async function upload(model, file) {
  const { name, size } = file;
  const fits = size <= model.get("limit");
  const bytes = fits ? await file.arrayBuffer().catch(() => null) : null;
  model.send({ kind: "upload", name, size }, undefined, bytes ? [bytes] : []);
}

function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

function render({ model, el }) {
  const chooser = document.createElement("input");
  chooser.type = "file";
  chooser.hidden = true;
  chooser.addEventListener("change", async () => {
    if (chooser.files.length) await upload(model, chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again
  });

  let isWaiting = false; // the kernel's reply reaches every view of this widget
  const ask = () => {
    isWaiting = true;
    model.send({ kind: "download" });
  };
  model.on("msg:custom", ({ name }, [bytes]) => {
    if (isWaiting) download(name, bytes);
    isWaiting = false;
  });

  el.append(
    chooser,
    button("Load a maze file", () => chooser.click()),
    button("Download the maze", ask),
  );
}

export default { render };
