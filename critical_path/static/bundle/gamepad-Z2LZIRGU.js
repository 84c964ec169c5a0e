//# allFunctionsCalledOnLoad
import{a as o,b as s}from"./chunk-B3NNE7Y3.js";import"./chunk-DGO2DM6O.js";export{s as followGamepads,o as moveFocus};
//# sourceMappingURL=gamepad-Z2LZIRGU.js.map