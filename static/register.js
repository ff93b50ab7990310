// The exported register has no server, so it picks its language and finds a code's page by itself.
const wordings = new Map([...document.querySelectorAll("template")].map((one) => [one.lang, one]));
const buttons = document.querySelectorAll("[name=language]");

function speak(language) {
  const wording = wordings.get(language);
  document.documentElement.lang = language;
  document.title = wording.dataset.title;
  document.querySelector("main").replaceChildren(wording.content.cloneNode(true));
  for (const button of buttons) button.setAttribute("aria-current", button.value === language);
}

function remembered() {
  try {
    return localStorage.getItem("language");
  } catch {
    return null; // Private browsing.
  }
}

const preferred = [remembered(), ...navigator.languages.map((tag) => tag.split("-")[0]), document.documentElement.lang];
speak(preferred.find((language) => wordings.has(language)));
for (const button of buttons) {
  button.addEventListener("click", () => {
    speak(button.value);
    try {
      localStorage.setItem("language", button.value);
    } catch {
      // It then lasts until the page is left.
    }
  });
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const { misread, meant, length } = form.dataset;
  const typed = [...form.code.value.normalize("NFKC").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "")];
  const code = typed.map((char) => meant[misread.indexOf(char)] ?? char).join("");
  const page = `${code.slice(0, length / 2)}-${code.slice(length / 2)}/index.html`;
  // Opened from a disk, the page cannot ask first.
  const exists = await fetch(page).then((response) => response.ok, () => true);
  document.querySelector(".notice").hidden = exists;
  if (exists) location.href = page;
});
