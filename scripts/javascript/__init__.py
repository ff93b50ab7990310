"""The checks of the scripts and styles. They need Node.js, and `npm ci` first."""
