//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-Q63N4AVH.js";import"./chunk-UGXPFRXF.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-RMISNXKH.js.map
