//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-MD2Z5BU3.js";import"./chunk-MNVYFCZV.js";import"./chunk-2ND33MVV.js";import"./chunk-6USLNNWZ.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-TZCKX6FF.js.map
