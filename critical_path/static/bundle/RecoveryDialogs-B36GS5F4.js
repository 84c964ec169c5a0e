//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-FKMUTUV4.js";import"./chunk-6WA7VWGU.js";import"./chunk-7O4YI2NB.js";import"./chunk-UYYVWYVD.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-B36GS5F4.js.map
