//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-TNZCCEHS.js";import"./chunk-NYD4FGUJ.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-CRF54HE2.js.map
