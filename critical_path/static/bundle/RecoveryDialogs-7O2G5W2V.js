//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-G6A4QTAA.js";import"./chunk-WV4H3LU6.js";import"./chunk-3XEGHNL2.js";import"./chunk-XSC53XG4.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-7O2G5W2V.js.map
