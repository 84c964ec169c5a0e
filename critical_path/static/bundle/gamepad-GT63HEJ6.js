import{a,b}from"./chunk-HH24VDWU.js";import"./chunk-6UDNWWRZ.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-GT63HEJ6.js.map
