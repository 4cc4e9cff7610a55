export { LOT, smallestOrder, stampDuty } from "./exchange.js";
export * from "./open.js";
export { cutPanel, isDate, PANEL_LEVELS, rowsByDay, type BooksVisitor, type DayOfBooks, type Panel } from "./panel.js";
export { BOOK_SECONDS, defaultPanelSimulation, type PanelSimulation } from "./simulator.js";
