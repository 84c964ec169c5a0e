//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-H76YL4R2.js";import"./chunk-TGONLZNB.js";import"./chunk-CLMWRNSU.js";import"./chunk-KR7QBRN3.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-YBEDE2U4.js.map
