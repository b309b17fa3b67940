import { Maximize, Minus, Plus } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import { TILE } from "../art/pixels";
import { Viewpoint } from "../scene/viewpoint";
import type { Maze } from "../town/maze";
import { lookAt, useTown } from "../town/store";
import { t } from "../words/phrases";
import { Minimap } from "./Minimap";
import { Notices } from "./Notices";
import { IconButton } from "./parts/Controls";
import { Chat } from "./play/Chat";
import { ThingCard } from "./play/ThingCard";

// Phaser is most of the download. Fetched apart, it lets the rest of the page show first.
const scene = import("../scene/townScene");

function TownMap({ maze }: { maze: Maze }) {
  const surface = useRef<HTMLDivElement>(null);
  const viewpoint = useMemo(() => new Viewpoint(maze.width * TILE, maze.height * TILE), [maze]);
  useEffect(() => {
    const closing = new AbortController();
    void scene.then(({ openScene }) => {
      if (surface.current && !closing.signal.aborted)
        openScene(surface.current, maze, viewpoint, closing.signal);
    });
    return () => closing.abort();
  }, [maze, viewpoint]);
  const showAll = () => {
    const { left, top, right, bottom } = maze.settled;
    lookAt([(left + right) / 2, (top + bottom) / 2]);
    viewpoint.zoomTo(Math.min(viewpoint.width / (right - left), viewpoint.height / (bottom - top)) / TILE);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan the map or walk on it. */}
      <div ref={surface} className="map" role="application" aria-label={t("Town map")} aria-busy tabIndex={0}>
        <div className="labels" />
      </div>
      <div className="compass">
        <div className="zoom">
          <IconButton icon={Plus} label={t("Zoom in")} onClick={() => viewpoint.zoomStep(1)} />
          <IconButton icon={Minus} label={t("Zoom out")} onClick={() => viewpoint.zoomStep(-1)} />
          <IconButton icon={Maximize} label={t("Whole town")} onClick={showAll} />
        </div>
        <Minimap maze={maze} viewpoint={viewpoint} />
      </div>
    </>
  );
}

export function Stage() {
  const maze = useTown((state) => state.maze);
  const playing = useTown((state) => state.me !== undefined && !state.replay);
  return (
    <main className={playing ? "stage playing" : "stage"}>
      {maze ? <TownMap maze={maze} /> : <p className="arriving">{t("Finding the way to town…")}</p>}
      <Notices />
      <div className="dock">
        <ThingCard />
        {playing && <Chat />}
      </div>
    </main>
  );
}
