// The page's own texts. Its language is the browser's until the person chooses one.

const texts = await (await fetch("texts.json")).json();

export const languages = Object.keys(texts);

export let language =
  [localStorage.getItem("sandbox-language"), ...navigator.languages]
    .map((tag) => tag?.split("-")[0].toLowerCase())
    .find((code) => languages.includes(code)) ?? languages[0];

export function setLanguage(code) {
  language = code;
  localStorage.setItem("sandbox-language", code);
}

export function t(key, name = "") {
  return texts[language][key].replace("{name}", () => name);
}
