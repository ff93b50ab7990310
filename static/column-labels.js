// Django's admin leaves a field in a table without a name, so each takes its column's heading.
addEventListener("DOMContentLoaded", () => {
  for (const field of document.querySelectorAll("table :is(input:not([type=hidden]), select, textarea):not([aria-label])")) {
    const heading = field.closest("table").tHead?.rows[0]?.cells[field.closest("td, th").cellIndex];
    if (heading && !field.labels.length) field.setAttribute("aria-label", heading.textContent.trim());
  }
});
