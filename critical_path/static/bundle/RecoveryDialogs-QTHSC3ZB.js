//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-TIZBZ5WB.js";import"./chunk-WTTDPC6S.js";import"./chunk-3XEGHNL2.js";import"./chunk-UXZA56GM.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-QTHSC3ZB.js.map
