import { stageStrings } from "../../stage/text/locale.js";

export const strings = {
  ...stageStrings,
  turn: "Turrets turning at two frame rates",
  turnPicture:
    "For each way of stepping, two turrets on one mount turn toward a target. They point the " +
    "same way when the frame rates agree.",
  degrees: "{value}°",
  pickTarget: "click or tap the ground to move the target",
  allowedTurrets: "four quaternions of unit length",
  bearing: "Bearing",
  elevation: "Elevation",
};
