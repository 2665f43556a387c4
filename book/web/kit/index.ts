import "./kit.css";

export * from "./BoardView";
export * from "./controls";
export * from "./Exhibit";
export * from "./explorable";
export * from "./journey";
export * from "./More";
export * from "./Picture";
export * from "./proof";
export * from "./Stepper";
export * from "./text";
export * from "./useWorker";
