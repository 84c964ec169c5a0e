//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-6YJZEN2K.js";import"./chunk-A7ULKKLN.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-BYHERLKY.js.map
