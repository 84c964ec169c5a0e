//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-LLATRMMD.js";import"./chunk-M3FVUF6B.js";import"./chunk-65Y2CNOJ.js";import"./chunk-KF5YH4PB.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-PEHWX2Z7.js.map
