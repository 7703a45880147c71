import { Coach } from "../welcome/coach.ts";
import { ListedTour } from "../welcome/tour.ts";
import { same, type SelfCheck } from "./check.ts";

export const TOUR_CHECKS: SelfCheck[] = [
  {
    id: "tour-starts-ours",
    claim: "Core begins a tour through `start` or `progress`, and lays no overlay if those are overridden.",
    source: "unconfirmed",
    async run() {
      let begun = 0;
      const tour = new ListedTour(async () => begun++);
      await tour.start();
      await tour.next();
      same([begun, foundry.nue.Tour.activeTour === tour, Boolean(tour.overlayElement)], [2, false, false]);
    },
  },
  {
    id: "tour-takes-clicks",
    claim: "The tour's box stands over core's windows and takes clicks.",
    source: "unconfirmed",
    run() {
      const nothing = () => undefined;
      const coach = new Coach(nothing, nothing);
      try {
        coach.show({ title: "", text: [], count: "" });
        const { left, top, width, height } = coach.element.getBoundingClientRect();
        same(coach.element.contains(document.elementFromPoint(left + width / 2, top + height / 2)), true);
      } finally {
        coach.remove();
      }
    },
  },
];
