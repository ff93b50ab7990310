// Choosing this device's language. The page loads again, and the table is as it was.
import { gettext, html, page } from "./ui.js";

const current = document.documentElement.lang;

export const LanguageButtons = ({ table }) => html`
  <form class="language-row" method="post" action=${page.dataset.setLanguage} aria-label=${gettext("Language")}>
    ${JSON.parse(document.getElementById("languages").textContent).map(
      // A move that is still on its way would be lost with the page.
      ([code, name]) => html`<button name="language" value=${code} lang=${code} aria-current=${code === current} disabled=${Boolean(table?.pending)}>${name}</button>`,
    )}
  </form>
`;

export const LanguageMenu = () => html`
  <details class="languages">
    <summary aria-label="${gettext("Language")}: ${current.toUpperCase()}">${current.toUpperCase()}</summary>
    <${LanguageButtons} />
  </details>
`;
