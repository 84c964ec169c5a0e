//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-6UNO5RDR.js";import"./chunk-BUUU22JF.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-STMTD7QS.js.map
