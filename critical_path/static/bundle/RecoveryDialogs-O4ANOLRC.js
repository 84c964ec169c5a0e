//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-3VIETU4Q.js";import"./chunk-HQNUKA3Z.js";import"./chunk-6JCEGPFC.js";import"./chunk-D5VVR6FU.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-O4ANOLRC.js.map
