//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-RKF4XTCH.js";import"./chunk-7ZM7NJHE.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-MQZZXMJR.js.map
