// A profile's numbers, as the builder and the table both show them.
import { gettext, html, pgettext } from "../live/ui.js";

// Each with its short heading, its name, and what follows its number.
const STATS = [
  ["move", pgettext("short for Move", "Mv"), pgettext("characteristic", "Move"), "″"],
  ["fight", pgettext("short for Fight", "F"), pgettext("characteristic", "Fight")],
  ["shoot", pgettext("short for Shoot", "Sh"), pgettext("characteristic", "Shoot"), "+"],
  ["strength", pgettext("short for Strength", "S"), gettext("Strength")],
  ["defence", pgettext("short for Defence", "D"), gettext("Defence")],
  ["attacks", pgettext("short for Attacks", "A"), gettext("Attacks")],
  ["wounds", pgettext("short for Wounds", "W"), gettext("Wounds")],
  ["courage", pgettext("short for Courage", "C"), gettext("Courage")],
];
const HEROES_POINTS = [
  ["might", pgettext("short for Might", "Might"), gettext("Might")],
  ["will", pgettext("short for Will", "Will"), gettext("Will")],
  ["fate", pgettext("short for Fate", "Fate"), gettext("Fate")],
];

export const StatKey = () => html`<p class="stat-key">${STATS.map(([, short, name]) => html`<span><b>${short}</b> ${name}</span> `)}</p>`;

export function StatLine({ profile }) {
  const shown = profile.is_hero ? [...STATS, ...HEROES_POINTS] : STATS;
  return html`
    <table class="stat-line">
      <thead><tr>${shown.map(([key, short, name]) => html`<th scope="col" data-stat=${key} title=${name} aria-label=${name}>${short}</th>`)}</tr></thead>
      <tbody><tr>${shown.map(([key, , , unit]) => html`<td data-stat=${key}>${profile.stats[key]}${unit}</td>`)}</tr></tbody>
    </table>
  `;
}
