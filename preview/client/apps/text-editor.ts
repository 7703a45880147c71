import { asData, type Data } from "../../shared/objects.ts";
import { linkDocuments } from "./content-links.ts";
import { applyEnrichers } from "./enrichers.ts";

export const TextEditor = {
  async enrichHTML(content: string | null | undefined, { secrets = false } = {}): Promise<string> {
    const template = document.createElement("template");
    template.innerHTML = content ?? "";
    if (!secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    await linkDocuments(template.content);
    await applyEnrichers(template.content);
    return template.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};
