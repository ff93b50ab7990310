// The field is drawn at 100 to the inch.
export const INCH = 100;

export const drawn = (point) => point.map((along) => INCH * along);
export const outline = (points) => points.map(drawn).join(" ");
export const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
export const inches = (length) => `${(Math.round(10 * length) / 10).toLocaleString(document.documentElement.lang)}″`;
export const bearing = ([x, y], [toX, toY]) => (Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI) + 360) % 360;
export const along = ([x, y], angle, length) => [x + length * Math.cos((angle * Math.PI) / 180), y + length * Math.sin((angle * Math.PI) / 180)];
