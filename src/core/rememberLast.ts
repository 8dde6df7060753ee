/** Works the answer out again only for a new argument. Timers are asked far more often than states change. */
export function rememberLast<Argument, Answer>(
  workOut: (argument: Argument) => Answer,
): (argument: Argument) => Answer {
  let last: { argument: Argument; answer: Answer } | undefined;
  return (argument) => {
    if (!last || last.argument !== argument) last = { argument, answer: workOut(argument) };
    return last.answer;
  };
}
