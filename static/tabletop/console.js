// The master's view of a live table: tap a model, on the field or in a roster, to correct it.
import { Waiting } from "../live/lobby.js";
import { Buttons, OfferButton, useAiming } from "../live/offers.js";
import { DiceSeal, Log } from "../live/parts.js";
import { Status } from "../live/screen.js";
import { gettext, html, useState } from "../live/ui.js";
import { ModelRow, Options, Outcome, Phases, Roster, Weather } from "./armies.js";
import { Field } from "./field.js";

const isAboutAModel = (offer) => offer.verb === "place_model" || offer.params?.some((param) => param.name === "model");

const isARuling = (offer) => offer.verb === "goal";

const Ruling = ({ table }) => html`
  <section class="panel ruling">
    <p>${table.events.findLast((event) => event.code === "answers_differ")?.text}</p>
    <div class="buttons answers">
      ${table.view.offers.filter(isARuling).map((offer) => html`<${OfferButton} table=${table} offer=${offer} label=${html`${offer.label} <small>${offer.hint}</small>`} />`)}
    </div>
  </section>
`;

export function Console({ table }) {
  const { game, offers, status } = table.view;
  const [chosen, setChosen] = useState(null);
  const model = game.models[chosen];
  const [steered, placing] = useAiming({ ...table, perform: (offer, given) => table.perform(offer, { model: chosen, ...given }) }, ["place_model"]);
  const tap = (to, tapped) => (placing && model ? steered.perform(placing, { to }) : setChosen(tapped?.id));
  const aim = { marks: new Map(model ? [[model.id, { look: "chosen" }]] : []), tap };
  return html`
    <main class="console">
      ${!game.refereed && html`<div><${Field} table=${table} aim=${aim} /></div>`}
      <div class="controls">
        <${Status} table=${table} words=${placing && model ? gettext("Tap where the model goes.") : status} />
        ${offers.some(isARuling) && html`<${Ruling} table=${table} />`}
        ${game.playing && game.round > 0 && html`<${Phases} game=${game} />`}
        <${Weather} table=${table} />
        <${Buttons} table=${table} offers=${offers.filter((offer) => !isAboutAModel(offer) && !isARuling(offer))} />
        ${model
          ? html`<section class="party correcting"><${ModelRow} game=${game} model=${model} /><${Buttons} table=${steered} offers=${offers.filter(isAboutAModel)} /></section>`
          : offers.some(isAboutAModel) && html`<p class="muted">${gettext("Tap a model to correct it.")}</p>`}
        ${game.result && html`<${Outcome} table=${table} />`}
        <${Waiting} game=${game} />
        ${game.playing && game.armies.map((army) => html`<${Roster} key=${army.seat} game=${game} army=${army} onTap=${(one) => setChosen(one.id)} />`)}
        <${Options} game=${game} />
        <${Log} events=${table.events} most=${table.past ? 20 : 6} />
        <${DiceSeal} table=${table.view.table} />
      </div>
    </main>
  `;
}
