// The warband builder.
import { Delete, Frame, Name, Row, Stepper, start, useWork, workshop } from "../live/builder.js";
import { Icon } from "../live/parts.js";
import { fill, gettext, html, ngettext, useState } from "../live/ui.js";
import { StatKey, StatLine } from "./profiles.js";

const { profiles, side_name: sideName, checks, table_code: code } = workshop;
const mostOf = (what) => checks.find((check) => check.counts === what).most;

profiles.sort((one, other) => other.is_hero - one.is_hero || one.points - other.points);

function ProfileRow({ profile, count, setCount }) {
  const points = fill(ngettext("%(n)s point", "%(n)s points", profile.points), { n: profile.points });
  return html`
    <${Row} count=${count} data-profile=${profile.key} data-side=${profile.side}>
      <span class="emblem"><${Icon} name=${profile.icon} /></span>
      <span class="who"><strong>${profile.name}</strong> <small>${points}, ${profile.is_hero ? gettext("hero") : profile.kind}</small></span>
      <${Stepper} name=${profile.name} label=${gettext("Models: %(name)s")} count=${count} most=${mostOf("models")} setCount=${setCount} />
      <div class="particulars">
        <${StatLine} profile=${profile} />
        ${profile.lines.length > 0 && html`<ul>${profile.lines.map((line) => html`<li>${line}</li>`)}</ul>`}
      </div>
    <//>
  `;
}

const About = ({ work }) => html`
  <${Name} work=${work} />
  <p class="muted">
    ${fill(
      code
        ? ngettext("The limit at table %(code)s is %(n)s point.", "The limit at table %(code)s is %(n)s points.", mostOf("points"))
        : ngettext("The usual limit is %(n)s point. A table may have another.", "The usual limit is %(n)s points. A table may have another.", mostOf("points")),
      { code, n: mostOf("points") },
    )}
    ${" "}${gettext("Your most expensive hero, or else your most expensive model, is your leader.")}
  </p>
  <${Delete} work=${work} label=${gettext("Delete this warband")} question=${gettext("Delete this warband for good?")} />
`;

function Builder() {
  const work = useWork("warband");
  const { models } = work.draft;
  const [tab, setTab] = useState(Object.keys(models).length ? "warband" : "profiles");
  const countOf = (profile) => models[profile.key] ?? 0;
  const total = (worth) => profiles.reduce((sum, profile) => sum + worth(profile) * countOf(profile), 0);
  const [points, size] = [total((profile) => profile.points), total(() => 1)];
  const tallies = { points: [ngettext("point", "points", points), points], models: [ngettext("model", "models", size), size] };
  // A profile that is taken down to 0 keeps its row, or the next would slide under the thumb.
  const listed = profiles.filter((profile) => profile.key in models || (tab === "profiles" && profile.side === work.draft.side));
  const tabs = { warband: gettext("Warband"), profiles: gettext("Add models"), about: gettext("More") };
  return html`
    <${Frame} work=${work} subtitle=${sideName} back=${gettext("Save, and go back to my warbands")} tallies=${tallies} tabs=${tabs} tab=${tab} setTab=${setTab}>
      ${tab === "about"
        ? html`<${About} work=${work} />`
        : html`
            ${listed.length ? html`<${StatKey} />` : html`<p class="muted">${gettext("No models yet.")}</p>`}
            <ul class="rows">
              ${listed.map(
                (profile) => html`<${ProfileRow} key=${profile.key} profile=${profile} count=${countOf(profile)} setCount=${(count) => work.change({ models: { ...models, [profile.key]: count } })} />`,
              )}
            </ul>
          `}
    <//>
  `;
}

start(Builder);
