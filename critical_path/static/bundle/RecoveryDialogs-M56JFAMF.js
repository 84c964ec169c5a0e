//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-2VFLA7IU.js";import"./chunk-SA2L2ZXA.js";import"./chunk-KXIZC6X4.js";import"./chunk-A6OEPTK3.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-M56JFAMF.js.map
