//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-US7FOJJM.js";import"./chunk-WKV7QCBB.js";import"./chunk-ZODDMIRE.js";import"./chunk-6EGSVVXU.js";import"./chunk-J2YVMSEO.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-CEHODEDN.js.map
