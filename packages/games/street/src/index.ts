export { drawBuilding, drawFacade, drawFloor, drawGroundFloor, drawRoof } from './building';
export { drawGround, drawStreet, toDrawing, toSvg } from './drawing';
export { generate } from './generate';
export { drawDoor, drawWindow } from './openings';
export { options, type Options } from './options';
export { SIZES } from './sizes';
export type { Building, Door, DoorStyle, Floor, Rgb, Roof, Street, WindowKind } from './street';
export { toText } from './text';
export { title } from './names';
