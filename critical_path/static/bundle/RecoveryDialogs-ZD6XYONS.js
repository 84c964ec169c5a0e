//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-GZCR44X7.js";import"./chunk-BCO2WNFO.js";import"./chunk-Y6LINGHA.js";import"./chunk-VOUPQN5Q.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-ZD6XYONS.js.map
