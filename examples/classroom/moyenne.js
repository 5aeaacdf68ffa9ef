import { defineExercise } from '@nsi/grader';

export default defineExercise({
  id: 'moyenne',
  title: 'La moyenne',
  tasks: [
    {
      id: 'moyenne',
      parameters: ['notes'],
      points: 1,
      statement: 'Renvoyer la moyenne d’une liste non vide de notes, sans la modifier.',
      cases: ({ random }) =>
        [1, 2, 3, 5, 10, 30].map((length) => {
          const notes = Array.from({ length }, () => random.randint(0, 20));
          return { args: [notes], expected: notes.reduce((sum, note) => sum + note) / length };
        }),
      solution: 'def moyenne(notes):\n    return sum(notes) / len(notes)',
    },
  ],
});
