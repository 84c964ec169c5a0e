//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-3ARCWK4P.js";import"./chunk-DUMK2BLC.js";import"./chunk-4CCC3HVG.js";import"./chunk-QDRYBZMU.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-2OGXZ7A2.js.map
