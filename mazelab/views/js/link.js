// Imports one of these modules, given the text of them all. Each page links a version only once.

export default (name, sources, version) => {
  globalThis.mazelabModules ??= {};
  globalThis.mazelabModules[version] ??= {};
  const addresses = globalThis.mazelabModules[version];
  const addressOf = (file) => {
    if (!addresses[file]) {
      const text = sources[file].replace(/from "\.\/(.+?)"/g, (_, to) => `from "${addressOf(to)}"`);
      addresses[file] = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    }
    return addresses[file];
  };
  return import(addressOf(name));
};
