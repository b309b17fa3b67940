// A minimal Colyseus room that replays a town: node room.cjs PORT SCRIPT.
// The script has, for each frame, what changed by body and what happened.
const { readFileSync } = require("node:fs");
const { Room, Server } = require("@colyseus/core");
const { schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const { frames, texts, milliseconds } = JSON.parse(readFileSync(process.argv[3], "utf8"));
const Body = schema({ x: "uint16", y: "uint16", ...Object.fromEntries(texts.map((name) => [name, "string"])) });
const State = schema({ bodies: { map: Body } });

class Town extends Room {
  onCreate() {
    this.state = new State();
    this.patchRate = null;
    let number = 0;
    this.setSimulationInterval(() => {
      const { bodies, events } = frames[number++ % frames.length];
      for (const [id, changes] of Object.entries(bodies)) {
        if (!this.state.bodies.has(id)) this.state.bodies.set(id, new Body());
        Object.assign(this.state.bodies.get(id), changes);
      }
      if (events.length) this.broadcast("events", events);
      this.broadcastPatch();
    }, milliseconds);
  }
}

const server = new Server({ greet: false, transport: new WebSocketTransport({ pingInterval: 0 }) });
server.define("town", Town);
server.listen(Number(process.argv[2]), "127.0.0.1");
