// Asking the server for a closer look. A finger moves faster than answers come, so only its latest place is asked about.
import { useEffect, useRef, useState } from "../live/ui.js";

const BETWEEN_QUESTIONS = 90;

// Returns the latest answer about the same model, and whether it is to this very question.
export function useAnswer(table, about) {
  const [answered, setAnswered] = useState({});
  const line = useRef({}).current;
  const key = about && JSON.stringify([about, table.view.prompt, table.busy]);
  const topic = about && JSON.stringify([{ ...about, to: null }, table.view.prompt]);
  line.wanted = about && { about, key, topic, ask: table.ask };
  useEffect(() => {
    async function keepAsking() {
      line.isBusy = true;
      while (line.wanted && line.wanted.key !== line.asked) {
        const question = line.wanted;
        line.asked = question.key;
        const pause = new Promise((resolve) => setTimeout(resolve, BETWEEN_QUESTIONS));
        setAnswered({ ...question, answer: await question.ask(question.about) });
        await pause;
      }
      line.isBusy = false;
    }
    if (!line.isBusy) keepAsking();
  }, [key]);
  return [about && answered.topic === topic ? answered.answer : null, Boolean(about) && answered.key === key];
}
