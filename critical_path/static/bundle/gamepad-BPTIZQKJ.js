import{a,b}from"./chunk-ELHWI3SJ.js";import"./chunk-Z36UXDWC.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-BPTIZQKJ.js.map
