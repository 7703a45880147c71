// npm run rulebook [-- --bare]
import path from "node:path";
import { parseArgs } from "node:util";
import { command } from "./command.js";
import { ROOT, write } from "./files.js";
import { readManifest } from "./manifest.js";
import { readBooks } from "./rulebook/books.js";
import { toJournals } from "./rulebook/journals.js";
import { bareNumbers, staleChapters } from "./rulebook/refresh.js";

await command(async () => {
  const { values } = parseArgs({ options: { bare: { type: "boolean" } } });
  const books = await readBooks(ROOT);
  for (const { file, fresh } of await staleChapters(ROOT, books)) {
    write(path.join(ROOT, file), fresh);
    console.log(`Refreshed ${file}`);
  }
  if (values.bare) console.log(bareNumbers(books).join("\n"));
  // For what the build would refuse.
  for (const book of books) toJournals(book, readManifest(ROOT));
});
