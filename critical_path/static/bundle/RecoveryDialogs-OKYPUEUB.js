//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-L2RGO7J2.js";import"./chunk-2JH6SO6Z.js";import"./chunk-3Z3TI2E5.js";import"./chunk-GCTS33O6.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-OKYPUEUB.js.map
