export { backtestClaims, backtestDepartures } from "./claims.js";
export { isFeishuData } from "./published.js";
export { backtestBudget, backtestQuick, backtestSettings, type BacktestSettings } from "./settings.js";
export { backtestTable } from "./table.js";
