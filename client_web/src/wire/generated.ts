// Made from the server's formats by `npm run types`. Do not edit.

export type Wire =
  | AbilityShape
  | Absence
  | Ack
  | Acquaintance
  | Act
  | Announcement
  | Appointment
  | Approach
  | ArtShape
  | Attempt
  | Bag
  | BallotShape
  | Belonging
  | Block
  | Body
  | BudgetOrder
  | Bye
  | Calendar
  | CallShape
  | CastBallot
  | Chronicle
  | Clock
  | ClockOrder
  | CommitmentShape
  | ConvictionShape
  | Cost
  | DayPart
  | DecisionShape
  | Departure
  | DomainShape
  | DoorOrder
  | DoorShape
  | DraftOrder
  | DreamShape
  | Entrance
  | EraseOrder
  | Erased
  | ErasedText
  | Event
  | Evidence
  | Favour
  | Feed
  | Finding
  | FirstKnowledge
  | FoundServers
  | Frame
  | GoLive
  | GoalShape
  | Graph
  | GrowthShape
  | Guest
  | Handle
  | Health
  | HeldRow
  | InterviewAnswer
  | InterviewRequest
  | Join
  | Joined
  | Journal
  | Knock
  | Knower
  | Layers
  | Leave
  | Look
  | Mark
  | MemoryHit
  | MemoryPage
  | MemorySearch
  | MemoryShape
  | MindOrder
  | ModelOrder
  | ModelServer
  | ModelStatus
  | ModelTask
  | ModelsView
  | Moment
  | Move
  | MoveCode
  | NearMatch
  | Newcomer
  | Notice
  | ObjectOrder
  | Occasion
  | Occasions
  | Order
  | Part
  | PartialOrder
  | Piece
  | Place
  | Playback
  | PlayerKey
  | PlayerOrder
  | PlayerRow
  | Players
  | Point
  | PollShape
  | PromptPart
  | QuestionSet
  | ResidentDetail
  | ResidentDraft
  | ResidentFile
  | ResidentRow
  | Revision
  | RunRow
  | SaveOrder
  | SavedTown
  | Say
  | Seek
  | SelfErasure
  | ServerOrder
  | Skip
  | Stand
  | Status
  | Step
  | Story
  | TalkRow
  | Talks
  | Task
  | TaskStep
  | Thing
  | Tie
  | TileMap
  | Timeline
  | TownStatus
  | Trail
  | Transcript
  | Trouble
  | Understanding
  | Use
  | Verdict
  | View
  | VoteOrder
  | VoteSkip
  | Walk
  | Welcome
  | Why
  | Words
  | WorkerShape
  | WorldMap
  | ServerMessage
  | ClientMessage;
export type ServerMessage =
  Frame | Welcome | Status | Joined | Ack | Words | Understanding | Journal | Bag | Notice | Playback;
export type ClientMessage =
  | Join
  | Leave
  | Walk
  | Say
  | Approach
  | Bye
  | Use
  | Handle
  | Attempt
  | CastBallot
  | Stand
  | VoteSkip
  | View
  | Seek
  | GoLive;

export interface AbilityShape {
  name: string;
  level: "basic" | "bodily" | "professional";
  skill: number;
}
/**
 * `GET /api/me/away`: from a player's last leaving to their return, or to now.
 */
export interface Absence {
  since: number;
  until: number;
  concerns: Event[];
  mentions: Event[];
  stories: Story[];
}
/**
 * Something that happened, for feeds and transcripts.
 */
export interface Event {
  kind:
    | "talk"
    | "line"
    | "talk_end"
    | "invitation"
    | "promise"
    | "insight"
    | "plan"
    | "arrival"
    | "reaction"
    | "join"
    | "leave"
    | "use"
    | "announcement"
    | "whisper"
    | "dream"
    | "feat"
    | "task"
    | "thing"
    | "attempt"
    | "ballot"
    | "currently";
  time: number;
  who: string[];
  text: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  address: string;
  talk?: number;
  source?: "model" | "estimate" | "routine";
  why?: number;
}
export interface Story {
  events: Event[];
}
/**
 * Where the player is after their step `n`, whether it was allowed or not.
 */
export interface Ack {
  t: "ack";
  n: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
}
/**
 * Two people of whom at least one knows of the other. `a` comes first in the alphabet.
 */
export interface Acquaintance {
  a: string;
  b: string;
  mutual: boolean;
  since: number;
  from_start: boolean;
  talks: number;
  warmth: number;
}
/**
 * One thing that a resident took a line to mean. `place` and `start` are a meeting's, as far as said.
 */
export interface Act {
  kind: "tell" | "deny" | "ask" | "invite" | "accept" | "decline" | "cancel" | "reschedule" | "request" | "give";
  text: string;
  place: string;
  start: number | null;
  outcome: "" | "agreed" | "declined" | "open" | "unclear" | "moved" | "cancelled" | "doubted";
  person: string;
  thing: string;
}
/**
 * `/api/admin/announce`.
 */
export interface Announcement {
  text: string;
}
export interface Appointment {
  resident: string;
  what: string;
  place: string;
  start: number;
  end: number;
  sure: boolean;
}
/**
 * Get someone's attention, or join their conversation. They stop and turn.
 */
export interface Approach {
  t: "approach";
  to: string;
}
/**
 * `GET /api/art`.
 */
export interface ArtShape {
  tiles: TileMap | null;
  sprites: string[];
}
/**
 * As `townsfolk_worlds.art.TileArt`. The atlas is at `GET /api/art/atlas`.
 */
export interface TileMap {
  tile_size: number;
  columns: number;
  under: number[];
  over: number[];
}
/**
 * Try anything. The referee's ruling comes as an `attempt` event.
 */
export interface Attempt {
  t: "do";
  text: string;
}
/**
 * What you have, and what is in the room. Sent on a change to a player who joined with `notes`.
 */
export interface Bag {
  t: "bag";
  money: number;
  carrying: Belonging[];
  lying: Belonging[];
  prices: {
    [k: string]: number;
  };
  tasks: Favour[];
}
export interface Belonging {
  name: string;
  owner: string;
}
/**
 * Something that you have asked a resident to do.
 */
export interface Favour {
  resident: string;
  what: string;
  state: "open" | "done" | "dropped" | "declined";
  reason: string;
  answer: string;
  why: number | null;
}
export interface BallotShape {
  voter: string;
  choice: string;
  reason: string;
  time: number;
  source: ("model" | "estimate" | "routine") | null;
  why: number | null;
}
export interface Block {
  start: number;
  end: number;
  activity: string;
  address: string;
  emoji: string;
  source: "model" | "estimate" | "routine";
  why: number | null;
  kind: "sleep" | "care" | "meal" | "work" | "open" | "promise" | "reaction";
  steps: Step[];
}
/**
 * What someone does between two moments, and what decided it.
 */
export interface Step {
  start: number;
  end: number;
  activity: string;
  address: string;
  emoji: string;
  source: "model" | "estimate" | "routine";
  why: number | null;
}
/**
 * Whole when first sent; after that, `id` and what changed.
 */
export interface Body {
  id: number;
  name?: string;
  player?: boolean;
  look?: Look;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile?: [number, number];
  path?: string;
  since?: number;
  facing?: "down" | "left" | "right" | "up";
  pose?: "stand" | "sit" | "lie";
  action?: string;
  emoji?: string;
  address?: string;
  state?: "asleep" | "walking" | "busy" | "waiting" | "listening" | "thinking" | "speaking";
  talk?: number;
  says?: string;
  carrying?: string[];
}
/**
 * Appearance. What is left empty is drawn from the name.
 */
export interface Look {
  skin: string;
  hair: string;
  hair_style: string;
  top: string;
  bottom: string;
  extras: string[];
}
/**
 * `/api/admin/budget`. The most US dollars that the run may spend; null for no cap.
 */
export interface BudgetOrder {
  dollars: number | null;
}
export interface Bye {
  t: "bye";
}
/**
 * Gregorian days under a world's own names for weekdays and months.
 */
export interface Calendar {
  first_day: string;
  weekdays: string[];
  months: string[];
}
export interface CallShape {
  purpose: string;
  model: string;
  prompt: PromptPart[];
  answer: string;
  tokens_in: number;
  tokens_out: number;
  seconds: number;
  error: string;
}
export interface PromptPart {
  role: string;
  text: string;
}
/**
 * Vote, at the poll's place and time. `/api/votes` lists the polls.
 */
export interface CastBallot {
  t: "vote";
  poll: number;
  choice: string;
}
/**
 * `GET /api/chronicle?day=`: the few things that mattered. Day 0 is the world's first.
 */
export interface Chronicle {
  day: number;
  date: string;
  first_day: number;
  last_day: number;
  stories: Story[];
}
export interface Clock {
  time: number;
  stride: number;
  speed: number;
  pace: number;
}
/**
 * `/api/admin/clock`. `speed` is that of the present mode, watching or playing.
 */
export interface ClockOrder {
  paused?: boolean | null;
  speed?: number | null;
  watching_speed?: number | null;
  playing_speed?: number | null;
  step?: number | null;
  until?: string | number | null;
  stop?: boolean | null;
}
export interface CommitmentShape {
  what: string;
  address: string;
  start: number;
  end: number;
  inviter: string;
  state: "accepted" | "maybe" | "declined" | "attended" | "dropped" | "cancelled" | "moved";
  reason: string;
}
/**
 * `text` is the doctrine, and the time and evidence are those of the last change.
 */
export interface ConvictionShape {
  text: string;
  time: number | null;
  evidence: number[];
  conviction: number;
  stance: "faithful" | "doubting" | "private dissent" | "open dissent";
}
export interface Cost {
  purpose: string;
  calls: number;
  tokens_in: number;
  tokens_out: number;
  seconds: number;
  fallbacks: number;
  tokens_cached: number;
  tokens_reasoning: number;
  dollars: number;
  unpriced: number;
}
export interface DayPart {
  start: number;
  activity: string;
  address: string;
  emoji: string;
}
export interface DecisionShape {
  purpose: string;
  source: "model" | "estimate" | "routine";
  fallback: boolean;
}
/**
 * `/api/admin/send-away`.
 */
export interface Departure {
  resident: string;
}
export interface DomainShape {
  name: string;
  mastery: number;
  forbidden: boolean;
  facts: Moment[];
}
export interface Moment {
  text: string;
  time: number | null;
  evidence: number[];
}
/**
 * `/api/admin/door`. What is left out stays as it is. An empty password removes it.
 */
export interface DoorOrder {
  private?: boolean;
  other_runs?: boolean;
  /**
   * @maxItems 1000
   */
  shared_runs?: string[];
  seats_per_address?: number | null;
  lines?: boolean;
  interviews?: boolean;
  attempts?: boolean;
  skips?: boolean;
  lines_per_hour?: number | null;
  interviews_per_hour?: number | null;
  attempts_per_hour?: number | null;
  skip_hours_per_hour?: number | null;
  rest_unwatched?: boolean;
  hours?: string;
  daily_tokens?: number | null;
  daily_dollars?: number | null;
  screen_words?: boolean;
  screen_contacts?: boolean;
  /**
   * @maxItems 2000
   */
  blocked_words?: string[];
  /**
   * @maxItems 2000
   */
  allowed_words?: string[];
  screen_residents?: boolean;
  hold?: "none" | "flagged" | "all";
  open?: boolean | null;
  password?: string | null;
  max_players?: number | null;
  minds_hidden?: boolean | null;
  public?: boolean;
}
export interface DoorShape {
  private: boolean;
  other_runs: boolean;
  /**
   * @maxItems 1000
   */
  shared_runs: string[];
  seats_per_address: number | null;
  lines: boolean;
  interviews: boolean;
  attempts: boolean;
  skips: boolean;
  lines_per_hour: number | null;
  interviews_per_hour: number | null;
  attempts_per_hour: number | null;
  skip_hours_per_hour: number | null;
  rest_unwatched: boolean;
  hours: string;
  daily_tokens: number | null;
  daily_dollars: number | null;
  screen_words: boolean;
  screen_contacts: boolean;
  /**
   * @maxItems 2000
   */
  blocked_words: string[];
  /**
   * @maxItems 2000
   */
  allowed_words: string[];
  screen_residents: boolean;
  hold: "none" | "flagged" | "all";
  open: boolean;
  has_password: boolean;
  max_players: number;
  minds_hidden: boolean;
}
/**
 * `/api/admin/cast/draft`.
 */
export interface DraftOrder {
  text: string;
  home?: string | null;
  for_the_day?: boolean;
}
export interface DreamShape {
  text: string;
  time: number;
  kept: number;
}
/**
 * The answer to a `Knock`. It also sets a cookie, for a page's pictures and socket.
 */
export interface Entrance {
  private: boolean;
  has_password: boolean;
  invited: boolean;
  role: string;
}
/**
 * `POST /api/admin/erase`: a visitor; or a `line`, of that person's if one is named.
 */
export interface EraseOrder {
  dry_run?: boolean;
  name?: string;
  line?: string;
}
/**
 * What has gone, or in a dry run would go.
 */
export interface Erased {
  dry_run: boolean;
  lines: number;
  events: number;
  memories: number;
  prompts: number;
  objects: number;
  interviews: number;
  residents: string[];
  texts: ErasedText[];
  copies: string[];
  left: string[];
}
export interface ErasedText {
  kind: "line" | "memory";
  who: string;
  text: string;
}
/**
 * `GET /api/residents/{name}/evidence/{memory}` (*mind*): a memory, and what it was inferred from.
 */
export interface Evidence {
  memory: MemoryShape;
  evidence: Evidence[];
  repeated: boolean;
}
export interface MemoryShape {
  id: number;
  kind: "event" | "thought" | "chat";
  text: string;
  importance: number;
  created: number;
  accessed: number;
  origin: string;
  teller: string;
  evidence: number[];
  depth: number;
  secret: boolean;
  dormant: boolean;
  source: "model" | "estimate" | "routine";
  why: number | null;
}
/**
 * `GET /api/feed?q=&who=&place=&kinds=&before=&limit=`: what happened, the latest first.
 *
 * `place` is an address, and takes in all within it. `kinds` is a list with commas; without it, everything
 * but `line` and `talk_end` is given. A `talk` event's text is the conversation's first line.
 * `q` finds events whose text and actor have all of its words, in any letter case; it looks in lines too.
 */
export interface Feed {
  events: Event[];
  before: number | null;
}
/**
 * One line of a check. The page has its own words for each `phrase`.
 */
export interface Finding {
  t: "finding";
  part: string;
  phrase: string;
  values: {
    [k: string]: string;
  };
  sound: boolean;
}
/**
 * The first time that someone heard, said or thought something.
 */
export interface FirstKnowledge {
  name: string;
  time: number;
  origin: string;
  teller: string;
  text: string;
  memory: number | null;
  talk: number;
  tile: [number, number] | null;
}
/**
 * `POST /api/admin/models/find`, and `/list` with just one.
 */
export interface FoundServers {
  servers: ModelServer[];
}
export interface ModelServer {
  t: "server";
  base_url: string;
  program: string;
  models: string[];
  cloud: string[];
}
/**
 * A `key` replaces all bodies and things; a `delta` changes them.
 */
export interface Frame {
  t: "key" | "delta";
  clock: Clock;
  parts: Part[];
}
/**
 * What a frame says of one map region. Apply the `gone` of every part before anything else.
 */
export interface Part {
  gone?: number[];
  bodies?: Body[];
  steps?: number[];
  things?: {
    [k: string]: string;
  };
  events?: Event[];
}
export interface GoLive {
  t: "live";
}
export interface GoalShape {
  text: string;
  time: number | null;
  evidence: number[];
  state: string;
  progress: number;
}
/**
 * `GET /api/graph` (*mind*): who knows whom.
 */
export interface Graph {
  people: string[];
  edges: Acquaintance[];
  density: number;
  history: Point[];
}
export interface Point {
  time: number;
  value: number;
}
/**
 * What is turned off, or what the world lacks, is empty.
 */
export interface GrowthShape {
  egos: Moment[];
  past: string;
  goals: GoalShape[];
  dreams: DreamShape[];
  dormant: number;
  identity: string;
  secrets: Moment[];
  knowledge: DomainShape[];
  abilities: AbilityShape[];
  convictions: ConvictionShape[];
  beliefs: Moment[];
  suspicions: Moment[];
}
export interface Guest {
  name: string;
  inviter: string;
  state: "accepted" | "maybe" | "declined" | "attended" | "dropped" | "cancelled" | "moved";
  reason: string;
  why: number | null;
}
/**
 * Pick up or buy a thing in your room; or put down, use or give (`to` someone near) one of yours.
 */
export interface Handle {
  t: "thing";
  do: "take" | "buy" | "drop" | "use" | "give";
  thing: string;
  to?: string;
}
/**
 * `GET /api/admin/health`.
 */
export interface Health {
  status: TownStatus;
  tick_ms: number;
  tick_ms_p99: number;
  viewers: number;
  queued: number;
  running: number;
  lateness: number;
  model_latency: number;
  longest_wait: number;
  departed: string[];
  events: Event[];
  costs: Cost[];
  day_dollars: number | null;
  cost_budget: number | null;
  fallback_share: number;
  errors: Trouble[];
  players: PlayerRow[];
  door: DoorShape;
  held: HeldRow[];
  tokens_today: number;
  dollars_today: number;
}
/**
 * `GET /api/status`.
 */
export interface TownStatus {
  run: string;
  world: string;
  tick: number;
  time: string;
  seconds: number;
  speed: number;
  actual_speed: number;
  paused: boolean;
  reason: string;
  players: number;
  model: ModelStatus;
  workers: WorkerShape[];
}
export interface ModelStatus {
  state: "starting" | "loading" | "ready" | "down";
  name: string;
  detail: string;
  judgement: ("model" | "estimate") | null;
}
export interface WorkerShape {
  id: string;
  endpoint: string;
  slots: number;
  running: number;
  model: ModelStatus;
}
export interface Trouble {
  time: number;
  text: string;
}
export interface PlayerRow {
  name: string;
  present: boolean;
  muted: boolean;
  banned: boolean;
  trusted: boolean;
  address_banned: boolean;
  neighbours: number;
}
export interface HeldRow {
  id: number;
  name: string;
  kind: string;
  text: string;
  flag: string;
}
/**
 * The mind is left as it was.
 */
export interface InterviewAnswer {
  resident: string;
  time: number;
  question: string;
  answer: string;
  choices: string[];
  source: ("model" | "estimate" | "routine") | null;
  memories: MemoryShape[];
  calls: CallShape[];
  asker: string;
}
/**
 * `POST /api/residents/{name}/interview` (*mind*). 503 if there is no model to ask.
 */
export interface InterviewRequest {
  question: string;
}
export interface Join {
  t: "join";
  name: string;
  look?: Look;
  key?: string;
  password?: string;
  notes?: boolean;
}
export interface Joined {
  t: "joined";
  id: number;
  name: string;
  key: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
}
/**
 * Your meetings, as residents last left them with you. Sent only to a player who joined with `notes`.
 */
export interface Journal {
  t: "journal";
  promises: Appointment[];
}
/**
 * `POST /api/door`, which is open to all. A token goes in `Authorization`.
 */
export interface Knock {
  password?: string;
}
/**
 * How someone came to know a claim, and how they stand to it now.
 */
export interface Knower {
  name: string;
  time: number;
  origin: string;
  teller: string;
  text: string;
  memory: number | null;
  talk: number;
  tile: [number, number] | null;
  told: boolean;
  remembers: boolean;
  believes: boolean;
}
/**
 * One number a tile, at index `y * width + x`. In the last three, 0 is none and n is the nth.
 */
export interface Layers {
  width: number;
  height: number;
  collision: number[];
  ground: number[];
  sector: number[];
  arena: number[];
  thing: number[];
}
export interface Leave {
  t: "leave";
}
export interface Mark {
  time: number;
  kind:
    | (
        | "talk"
        | "line"
        | "talk_end"
        | "invitation"
        | "promise"
        | "insight"
        | "plan"
        | "arrival"
        | "reaction"
        | "join"
        | "leave"
        | "use"
        | "announcement"
        | "whisper"
        | "dream"
        | "feat"
        | "task"
        | "thing"
        | "attempt"
        | "ballot"
        | "currently"
      )
    | "gathering";
  text: string;
  who: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  weight: number;
}
/**
 * `score` is the weighted sum of the other three, which are each from 0 to 1.
 */
export interface MemoryHit {
  memory: MemoryShape;
  score: number;
  recency: number;
  relevance: number;
  importance: number;
}
/**
 * `GET /api/residents/{name}/memories?kind=&before=&limit=` (*mind*): the stream, the latest first.
 */
export interface MemoryPage {
  memories: MemoryShape[];
  before: number | null;
}
/**
 * `GET /api/residents/{name}/search?q=&limit=` (*mind*): what they would recall, the best first.
 */
export interface MemorySearch {
  hits: MemoryHit[];
  matching: "meaning" | "words";
}
/**
 * `/api/admin/whisper` and `/api/admin/currently`.
 */
export interface MindOrder {
  resident: string;
  text: string;
}
/**
 * `/api/admin/models/test`, `/use` and `/pull`. A model that begins with "hf:" needs no address.
 */
export interface ModelOrder {
  base_url?: string;
  api_key?: string;
  model: string;
  slots?: number | null;
  prices?: string;
  remember?: boolean;
}
/**
 * The latest thing that the admin has had done about a model. One runs at a time.
 */
export interface ModelTask {
  kind: "test" | "use" | "pull";
  model: string;
  state: "running" | "done" | "failed" | "stopped";
  detail: string;
  progress: [number, number] | null;
  findings: Finding[];
}
/**
 * `GET /api/admin/models`.
 */
export interface ModelsView {
  switchable: boolean;
  base_url: string;
  has_key: boolean;
  named: boolean;
  task: ModelTask | null;
}
/**
 * `POST /api/me/move`.
 */
export interface Move {
  code: string;
}
/**
 * `POST /api/me/code`: for carrying on from another device. It works once.
 */
export interface MoveCode {
  code: string;
  seconds: number;
}
export interface NearMatch {
  topic: string;
  heard: number;
}
/**
 * `/api/admin/add-resident`.
 */
export interface Newcomer {
  text: string;
  portrait?: string;
}
/**
 * `refused`: a request was not carried out. `idle`: a warning. `left`: you are a spectator again.
 *
 * `held`: what you wrote waits for the admin. `erased`: some of what you were sent is gone; forget it.
 */
export interface Notice {
  t: "refused" | "idle" | "left" | "held" | "erased";
  code: string;
  text: string;
}
/**
 * `/api/admin/object`.
 */
export interface ObjectOrder {
  address: string;
  state: string;
}
export interface Occasion {
  what: string;
  address: string;
  start: number;
  end: number;
  host: string;
  guests: Guest[];
}
/**
 * `GET /api/occasions` (*mind*): gatherings, and who has promised to come.
 */
export interface Occasions {
  coming: Occasion[];
  past: Occasion[];
}
export interface Order {}
/**
 * It is recorded as it was given, without its defaults.
 */
export interface PartialOrder {}
/**
 * A rectangle of furniture or decoration to draw. One object can be several pieces.
 */
export interface Piece {
  kind: string;
  x: number;
  y: number;
  width: number;
  height: number;
  facing: "down" | "left" | "right" | "up";
  address: string | null;
}
/**
 * A sector or an arena. An arena carries what it inherits from its sector.
 */
export interface Place {
  address: string;
  kind: string;
  description: string;
  owners: string[];
  public: boolean;
  hours: [number, number] | null;
  capacity: number | null;
  outdoors: boolean;
}
/**
 * What the frames that follow are of. `first` and `last` bound the recording.
 */
export interface Playback {
  t: "playback";
  live: boolean;
  run: string;
  first: number;
  last: number;
}
/**
 * The answer to a `Move`: what `join` needs.
 */
export interface PlayerKey {
  name: string;
  key: string;
}
/**
 * `/api/admin/player`. `release` frees the name for whoever joins with it next.
 */
export interface PlayerOrder {
  name: string;
  action: "mute" | "unmute" | "kick" | "ban" | "unban" | "trust" | "distrust" | "release";
  by?: "address" | "name";
}
/**
 * `GET /api/admin/players`, and what a moderator gets for an order.
 */
export interface Players {
  players: PlayerRow[];
}
/**
 * `GET /api/votes` lists those that have been announced, the latest first.
 */
export interface PollShape {
  id: number;
  question: string;
  role: string;
  address: string;
  start: number;
  end: number;
  state: "called" | "open" | "counted";
  counts: {
    [k: string]: number;
  };
  winner: string;
  ballots: BallotShape[];
}
/**
 * `GET /api/questions?resident=`: questions to offer in an interview, by the paper's five categories.
 *
 * Those that name another resident are given only with `resident`.
 */
export interface QuestionSet {
  categories: {
    [k: string]: string[];
  };
}
/**
 * `GET /api/residents/{name}`. With minds hidden, only the admin gets what follows `background`.
 */
export interface ResidentDetail {
  id: number;
  name: string;
  occupation: string;
  look: Look;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  action: string;
  emoji: string;
  address: string;
  state: string;
  carrying: string[];
  portrait: boolean;
  age: number;
  pronouns: string;
  traits: string;
  background: string;
  currently: string;
  source: ("model" | "estimate" | "routine") | null;
  why: number | null;
  outline: string[];
  agenda: Block[];
  commitments: CommitmentShape[];
  tasks: Task[];
  money: number;
  ties: Tie[];
  known_places: string[];
  memories: MemoryShape[];
  memory_count: number;
  growth: GrowthShape;
  hidden: boolean;
}
/**
 * What a resident has been asked to do, or has set themselves, and what became of it.
 */
export interface Task {
  kind: "follow" | "lead" | "go" | "wait" | "fetch" | "give" | "message" | "stop" | "other";
  what: string;
  asker: string;
  steps: TaskStep[];
  state: "open" | "done" | "dropped" | "declined";
  reason: string;
  source: "model" | "estimate" | "routine";
  why: number | null;
  id: number;
  began: number;
  done: number;
  answer: string;
  told: boolean;
}
export interface TaskStep {
  do: "go" | "lead" | "find" | "follow" | "wait" | "take" | "give" | "say" | "attempt" | "report";
  place: string;
  person: string;
  thing: string;
  text: string;
}
/**
 * How a resident stands to someone at the start.
 */
export interface Tie {
  person: string;
  summary: string;
  warmth: number;
}
/**
 * Someone as they would live here. `text` and `portrait` are for `/api/admin/add-resident`.
 */
export interface ResidentDraft {
  text: string;
  portrait: string;
  notes: string[];
  name: string;
  age: number;
  occupation: string;
  traits: string;
  background: string;
  look: Look;
  home: string;
  stay: string;
  day: DayPart[];
}
/**
 * `GET /api/admin/cast/file?name=`.
 */
export interface ResidentFile {
  text: string;
}
/**
 * `GET /api/residents` lists these.
 */
export interface ResidentRow {
  id: number;
  name: string;
  occupation: string;
  look: Look;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  action: string;
  emoji: string;
  address: string;
  state: string;
  carrying: string[];
  portrait: boolean;
}
/**
 * `/api/admin/edit-resident`.
 */
export interface Revision {
  resident: string;
  text: string;
}
/**
 * `GET /api/runs` lists these, the latest first. Give `name` as `?run=`, and to `seek`.
 */
export interface RunRow {
  name: string;
  world: string;
  mode: "live" | "headless";
  first: number;
  last: number;
  first_time: string;
  last_time: string;
  residents: number;
  saved: string;
  current: boolean;
}
/**
 * `/api/admin/cast/save`.
 */
export interface SaveOrder {
  name: string;
}
export interface SavedTown {
  path: string;
  residents: number;
}
/**
 * Speak to someone near (`to`), or else in your conversation, or else to whoever is nearest.
 */
export interface Say {
  t: "say";
  text: string;
  to?: string;
}
/**
 * Watch a recording (this run, unless named) from `time`, at `speed` game seconds a second.
 */
export interface Seek {
  t: "seek";
  time: number;
  speed?: number;
  run?: string;
}
/**
 * `POST /api/me/erase`. A `dry_run` shows what would go, and changes nothing.
 */
export interface SelfErasure {
  dry_run?: boolean;
}
/**
 * `/api/admin/models/list`. Without a key, the one in use serves, but only for its own host.
 */
export interface ServerOrder {
  base_url?: string;
  api_key?: string;
}
/**
 * Players' vote to skip ahead.
 */
export interface Skip {
  until: number;
  agreed: string[];
  needed: number;
}
/**
 * Become a candidate for a role, before its poll opens.
 */
export interface Stand {
  t: "stand";
  poll: number;
}
/**
 * Sent on connecting and whenever it changes.
 */
export interface Status {
  t: "status";
  paused: boolean;
  asked: number;
  watching_speed: number;
  playing_speed: number;
  reason:
    "paused" | "players" | "thinking" | "skipping" | "storage" | "" | "unwatched" | "hours" | "budget" | "erasing";
  began: number;
  model: ModelStatus;
  unsaved?: string;
  players: number;
  joining: "open" | "password" | "closed" | "full";
  minds_hidden: boolean;
  skip: Skip | null;
  until?: number | null;
  skippers?: string[];
  hours?: string;
}
export interface TalkRow {
  talk: number;
  start: number;
  end: number | null;
  who: string[];
  address: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  opening: string;
  line_count: number;
}
/**
 * `GET /api/talks?who=&place=&before=&limit=`: conversations, the latest first.
 */
export interface Talks {
  talks: TalkRow[];
  before: number | null;
}
/**
 * An object that people can use.
 */
export interface Thing {
  address: string;
  kind: string;
  description: string;
  spots: [number, number][];
  pose: "stand" | "sit" | "lie";
  in_use: string;
}
/**
 * `GET /api/timeline`: the span of a recording, and up to 200 of its notable moments, in order.
 */
export interface Timeline {
  run: string;
  first: number;
  last: number;
  marks: Mark[];
}
/**
 * `GET /api/rumour?q=` (*mind*): who has heard of something, and from whom.
 */
export interface Trail {
  topic: string;
  matching: "meaning" | "words";
  population: number;
  knowers: Knower[];
  told: number;
  remembering: number;
  believing: number;
  denials: Knower[];
  questioned: string[];
  near: NearMatch[];
}
/**
 * `GET /api/talks/{talk}`.
 */
export interface Transcript {
  talk: number;
  start: number;
  end: number | null;
  who: string[];
  address: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  opening: string;
  line_count: number;
  lines: Event[];
}
/**
 * What a resident took from your line. Sent only to a player who joined with `notes`.
 */
export interface Understanding {
  t: "understood";
  resident: string;
  line: string;
  acts: Act[];
}
/**
 * Use an object within reach, or, with `state`, leave it in that state (empty for the ordinary one).
 */
export interface Use {
  t: "use";
  address: string;
  state?: string | null;
}
/**
 * `/api/admin/held`.
 */
export interface Verdict {
  id: number;
  approve: boolean;
}
/**
 * The tiles on screen. Only regions that they touch are sent; until this is said, all are.
 */
export interface View {
  t: "view";
  x: number;
  y: number;
  width: number;
  height: number;
}
/**
 * `/api/admin/vote`.
 */
export interface VoteOrder {
  question: string;
  /**
   * Answers, or with `role` the candidates.
   */
  options: string | string[];
  place: string;
  /**
   * The next "HH:MM", or a date and time. In half an hour, if left out.
   */
  start?: string;
  minutes?: number;
  /**
   * Who may vote. Every resident and player, if left out.
   */
  voters?: string | string[];
  /**
   * What the winner becomes, such as mayor.
   */
  role?: string;
  /**
   * By option: the rule that comes into force if it wins.
   */
  rules?: {
    [k: string]: string;
  };
}
/**
 * Propose or agree to skip ahead to a moment; none withdraws the vote.
 */
export interface VoteSkip {
  t: "skip";
  until: number | null;
}
export interface Walk {
  t: "step";
  n: number;
  facing: "down" | "left" | "right" | "up";
}
export interface Welcome {
  t: "welcome";
  version: number;
  run: string;
  region: number;
  recording?: boolean;
}
/**
 * `GET /api/why/{job}` (*mind*): what lay behind an action, a line or a memory.
 *
 * With no `calls`, it was an estimate. What has no job at all is routine. `at` is not heeded.
 */
export interface Why {
  job: number;
  resident: string;
  kind: string;
  time: number;
  noticed: string[];
  memories: MemoryShape[];
  calls: CallShape[];
  decisions: DecisionShape[];
  acts: Act[];
}
/**
 * A reply so far. It is provisional: the `line` event that follows is what was said.
 */
export interface Words {
  t: "words";
  id: number;
  talk: number;
  text: string;
  ahead: number;
}
/**
 * `GET /api/world`: all that is needed to draw a world, and nothing of its minds.
 */
export interface WorldMap {
  name: string;
  description: string;
  language: string;
  calendar: Calendar;
  grounds: string[];
  layers: Layers;
  sectors: Place[];
  arenas: Place[];
  things: Thing[];
  pieces: Piece[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  entrance: [number, number];
  wares: {
    [k: string]: string;
  };
  currency: string;
}

export const VERSION = 1;
export const MAX_MESSAGE_BYTES = 4096;
export const MAX_NAME = 24;
export const MAX_LINE = 280;
export const MAX_STATE = 60;
export const STEPS_PER_SECOND = 6;
export const TALK_RANGE = 4;
export const USE_RANGE = 2;
export const EMOJI = ["💬","😴","⏳","🎉","❗","🚶","🙂","🥱","🚿","🪥","🚽","👕","🧺","🧹","🧽","🍳","🥣","🥪","🍝","🍴","🍎","🥕","🥐","🍰","☕","🍵","🍺","🍸","💧","🛒","💰","📦","💊","🔔","🔧","🔨","🧶","📖","📚","📰","📝","📜","📋","🧾","💼","📧","📞","📱","💻","🎓","🏫","📐","🧪","🔭","🤔","💡","🎨","📷","🎬","🎭","🎤","🎵","🎸","🎹","🎧","💃","🎮","🎱","🎲","📺","🏃","💪","🧘","🌱","🌷","🌳","🌾","🐦","🎣","👀","🔍","📣","🤝","🎈","🎁","💕","😠","🙏","🔥","🏠"];
