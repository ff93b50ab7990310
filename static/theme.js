// Loaded before the page is drawn, so that it never flashes the wrong theme.
(() => {
  const root = document.documentElement;
  const remembered = () => {
    try {
      return localStorage.getItem("light");
    } catch {
      return null; // Private browsing.
    }
  };
  root.dataset.light = remembered() || "night";

  document.addEventListener("click", (click) => {
    const question = click.target.closest("[data-confirm]")?.dataset.confirm;
    if (question && !confirm(question)) click.preventDefault();
    if (click.target.closest("[data-print]")) print();
    if (click.target.closest("[data-toggle-theme]")) {
      root.dataset.light = root.dataset.light === "sun" ? "night" : "sun";
      try {
        localStorage.setItem("light", root.dataset.light);
      } catch {
        // It then lasts until the page is left.
      }
    }
  });
})();
