// A canvas that is never shown, in a page or in a worker.

/** @param {number} width @param {number} height @returns {CanvasRenderingContext2D} */
export function hiddenPen(width, height) {
  const canvas = globalThis.document
    ? Object.assign(document.createElement("canvas"), { width, height })
    : // eslint-disable-next-line features/tscompat -- Without it no worker is started.
      new OffscreenCanvas(width, height);
  // It is read back at once, which is slow from a graphics card.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (pen);
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas @returns {Promise<string>} a data URL */
export async function jpegOf(canvas, quality = 0.9) {
  if ("toDataURL" in canvas) return canvas.toDataURL("image/jpeg", quality);
  // eslint-disable-next-line features/tscompat -- Without it no worker is started.
  const file = await canvas.convertToBlob({ type: "image/jpeg", quality });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
}
