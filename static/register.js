// The exported register has no server, so its form finds a code's page by itself.
const form = document.querySelector("form");
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { misread, meant, length } = form.dataset;
  const typed = [...form.code.value.normalize("NFKC").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "")];
  const code = typed.map((char) => meant[misread.indexOf(char)] ?? char).join("");
  const page = `${code.slice(0, length / 2)}-${code.slice(length / 2)}/index.html`;
  // Opened from a disk, the page cannot ask first.
  const exists = await fetch(page).then((response) => response.ok, () => true);
  document.querySelector(".notice").hidden = exists;
  if (exists) location.href = page;
});
