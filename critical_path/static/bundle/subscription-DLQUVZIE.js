//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-K36DJFVT.js";import"./chunk-UXZA56GM.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-DLQUVZIE.js.map
