import { ROOT } from "../../tools/files.js";
import { placesIn, readBooks } from "../../tools/rulebook/books.js";

export const books = await readBooks(ROOT);

export function sectionsIn(game) {
  return placesIn(books.find((book) => book.game === game)).map(({ section }) => section);
}
