// A changed choice makes the preview stale, so the button that imports gives way to the one that renews it.
document.getElementById("preview").addEventListener("change", (change) => {
  const again = document.getElementById("again");
  document.querySelector("[name=import]")?.remove();
  again.className = "big";
  // Columns are often mapped several at a time.
  if (!change.target.closest("#columns")) again.click();
});
