/** The server speaks English. For a reader of Chinese, what it refuses is told by its code. */

import { town } from "../town/store";
import type { Notice } from "../wire/generated";
import type { Refusal } from "../wire/http";
import { t } from "./phrases";

const IN_CHINESE: Record<string, string> = {
  far: "太远了，请走近一些。",
  asleep: "对方正在睡觉。",
  hurrying: "对方正赶着去赴约。",
  speechless: "对方一时不知说什么好，换个说法试试吧。",
  model_failed: "模型出了故障，对方没能回答。请稍后再试。",
  no_model: "模型就绪之后，居民才能说话。",
  busy: "对方现在没空。",
  crowded: "这场谈话的人已经太多了。",
  unknown: "镇上没有这个人或这件物品。",
  name_taken: "镇上已经有人叫这个名字了。",
  name: "名字只能包含同一种文字的字母、数字、空格、连字符和撇号。",
  banned: "你已被禁止进入这个小镇。",
  closed: "小镇暂不接待新玩家。",
  full: "小镇已满员，请稍后再试。",
  password: "密码不对。",
  rate: "太快了，请稍等片刻。",
  muted: "你已被管理员禁言。",
  kicked: "管理员已请你离开小镇。",
  elsewhere: "你已在别处进入小镇。",
  idle: "你很久没有动静了。一直不走动也不说话的玩家会变回观众。",
  paused: "管理员已暂停小镇。",
  time: "只能快进到七天之内的时刻。",
  spectator: "请先走进小镇。",
  storage: "运行记录无法保存，小镇已暂停。",
  run: "无法打开这个运行记录。",
  unfit: "这样的话不能对孩子说，也不能用来谈论孩子。",
  not_carried: "你身上没有这件东西。",
  not_here: "这里没有这件东西。",
  bag_full: "拿不下更多东西了。",
  money: "你的钱不够。",
  shut: "这里已经关门了。",
  no_room: "这里没有地方放东西。",
  no_attempts: "这个小镇关闭了自由行动。",
  no_vote: "现在没有这场投票。",
  no_ballot: "请在投票时间内到投票地点投票。",
  no_standing: "现在不能参选。",
  voted: "你已经投过票，或没有投票资格。",
  name_staff: "这个名字容易被误认为管理人员，请换一个。",
  seats: "你所在的网络地址已用完名额；管理员可以为班级增加名额。",
  share: "你的份额已经用完，请过一会儿再试。",
  switched_off: "管理员关闭了这项功能。",
  resting: "小镇正在休息：现在不是开放时间，或今天的预算已用完。",
  screened: "这里不允许这样的内容，也请不要留下联系方式。",
  unscreened: "暂时无法审核内容，请稍后再试。",
  held: "正在等待管理员批准。",
  erasing: "小镇正在抹除一些内容，请稍等片刻。",
  erased: "你已从这个小镇抹除。",
  released: "管理员释放了你的名字，重新进入即可取回。",
  code: "转移码有误、已用过或已过期。",
  moderator: "协管员只能禁言、请离、封禁和抹除。",
  403: "管理员隐藏了居民的内心。",
  429: "问得太快了，请稍等片刻。",
};

const inOwnWords = (code: string | number, text: string) =>
  town().language === "zh" && Object.hasOwn(IN_CHINESE, code) ? IN_CHINESE[code] : text;

export const explainNotice = ({ code, text }: Notice) => inOwnWords(code, text);

export const explainRefusal = ({ status, message, code }: Refusal) =>
  status
    ? inOwnWords(code && code !== "unknown" && code !== "run" ? code : status, message)
    : t("The server does not answer.");
