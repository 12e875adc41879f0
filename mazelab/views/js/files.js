// Two buttons that carry a file between the reader's computer and the kernel.

function button(label, action) {
  const made = document.createElement("button");
  made.className = "jupyter-button";
  made.style.margin = "2px 8px 2px 2px";
  made.textContent = label;
  made.addEventListener("click", action);
  return made;
}

/** Gives the reason if the file is not sent. One past the limit would cut the connection. */
async function upload(model, file) {
  const limit = model.get("limit");
  if (file.size > limit)
    return `${file.name}: it is larger than this page's limit of ${limit / 1e6} MB.`;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return `${file.name}: the browser could not read it.`;
  model.send({ kind: "upload", name: file.name }, undefined, [bytes]);
  return "";
}

function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

function render({ model, el }) {
  const refusal = document.createElement("span");
  refusal.setAttribute("role", "alert");
  Object.assign(refusal.style, { color: "var(--jp-error-color1)", overflowWrap: "anywhere" });

  const chooser = document.createElement("input");
  chooser.type = "file";
  chooser.hidden = true;
  chooser.addEventListener("change", async () => {
    if (chooser.files.length) refusal.textContent = await upload(model, chooser.files[0]);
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
    refusal,
  );
}

export default { render };
