//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-U2X337WR.js";import"./chunk-OTQSEMDP.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-57GOF2CK.js.map
